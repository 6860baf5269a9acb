swapgrid_library(passwords LINKS swapgrid::pictures SOURCES password_prompt.cpp)
