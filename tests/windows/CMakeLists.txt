add_executable(bystander bystander-win32.cpp)
target_link_options(bystander PRIVATE -municode)
adjutant_warnings(bystander)
