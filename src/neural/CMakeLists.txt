sudokusnap_library(neural SOURCES neural.cpp network.cpp PUBLIC sudokusnap_board PRIVATE sudokusnap_network opencv::dnn)
sudokusnap_embed(sudokusnap_neural solver_model ${PROJECT_SOURCE_DIR}/models/solver.onnx)
