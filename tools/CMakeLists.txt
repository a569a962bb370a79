find_package(CLI11 REQUIRED)
find_package(spdlog REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS cli/*.cpp)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(pips_cli STATIC ${sources})
target_compile_definitions(pips_cli PUBLIC PIPS_VERSION="${PROJECT_VERSION}")
target_link_libraries(pips_cli PUBLIC pips_render)
add_executable(pips cli/main.cpp)
target_link_libraries(pips PRIVATE pips_cli)
# These two hold the large header-only libraries, and none of the time of a run.
set_source_files_properties(cli/log.cpp cli/parse_flags.cpp PROPERTIES COMPILE_OPTIONS -O1 SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT PIPS_SANITIZE)
  target_link_options(pips PRIVATE -static)  # Loading shared libraries would take longer than solving a puzzle.
endif()

set(MPI_CXX_SKIP_MPICXX ON)
find_package(MPI COMPONENTS CXX QUIET)
if(MPI_CXX_FOUND)
  add_executable(pips-mpi cli/mpi/main.cpp cli/mpi/count.cpp cli/mpi/communicator.cpp)
  target_link_libraries(pips-mpi PRIVATE pips_cli MPI::MPI_CXX)
endif()

add_subdirectory(helpers)
