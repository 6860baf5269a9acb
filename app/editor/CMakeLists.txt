swapgrid_library(tasks LINKS swapgrid::board SOURCES run_task.cpp)
