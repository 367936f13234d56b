sudokusnap_test(reconcile SOURCES killer_test.cpp layouts_test.cpp reconcile_test.cpp LIBRARIES base reconcile)
