sudokusnap_test(reconcile SOURCES reconcile_test.cpp LIBRARIES reconcile)
