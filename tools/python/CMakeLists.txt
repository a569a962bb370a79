# The Python package's extension. pip starts here, by way of pyproject.toml; the C++ build never does.
cmake_minimum_required(VERSION 3.25)
project(pips_python LANGUAGES CXX)

set(PIPS_PREFIX "" CACHE PATH "An installed, position-independent pips to link, in place of compiling this one")

find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir OUTPUT_VARIABLE nanobind_ROOT
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
find_package(nanobind CONFIG REQUIRED)

if(PIPS_PREFIX)
  find_package(pips REQUIRED PATHS ${PIPS_PREFIX} NO_DEFAULT_PATH)
else()
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  set(CMAKE_CXX_VISIBILITY_PRESET hidden)
  add_subdirectory(../.. library EXCLUDE_FROM_ALL)
endif()

file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
nanobind_add_module(_native NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
set_target_properties(_native PROPERTIES UNITY_BUILD ON)
target_compile_options(_native PRIVATE -O2 -Wall -Wextra -Wshadow $<$<BOOL:${PIPS_WERROR}>:-Werror>)
target_include_directories(_native PRIVATE ../..)
target_link_libraries(_native PRIVATE pips::pips)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(_native PRIVATE LINKER:--exclude-libs,ALL)  # Calls within the library are then direct.
endif()
install(TARGETS _native LIBRARY DESTINATION pips)
