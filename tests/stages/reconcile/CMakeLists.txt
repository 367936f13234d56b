sudokusnap_test(reconcile SOURCES layouts_test.cpp reconcile_test.cpp LIBRARIES reconcile)
