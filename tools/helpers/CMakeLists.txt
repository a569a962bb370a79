find_package(CURL 7.85)
if(CURL_FOUND)
  add_executable(pips-fetch fetch_main.cpp)
  target_compile_definitions(pips-fetch PRIVATE PIPS_VERSION="${PROJECT_VERSION}")
  target_link_libraries(pips-fetch PRIVATE CURL::libcurl)
  add_dependencies(pips pips-fetch)
endif()

# The outside solvers that link heavy libraries. Each is built only if its library is found.
if(DEFINED ENV{PIPS_ORTOOLS_PREFIX})
  set(ortools_default $ENV{PIPS_ORTOOLS_PREFIX})
else()
  set(ortools_default $ENV{HOME}/.local/share/pips/ortools)
endif()
set(PIPS_ORTOOLS_PREFIX ${ortools_default} CACHE PATH "A conda-forge environment that holds libortools 9.6")

add_library(pips_serve STATIC EXCLUDE_FROM_ALL serve.cpp)
target_link_libraries(pips_serve PUBLIC pips_lib)

find_path(PIPS_Z3_INCLUDE z3++.h)
find_library(PIPS_Z3_LIBRARY z3)
if(PIPS_Z3_INCLUDE AND PIPS_Z3_LIBRARY)
  add_executable(pips-z3 z3_main.cpp)
  target_include_directories(pips-z3 SYSTEM PRIVATE ${PIPS_Z3_INCLUDE})
  target_compile_options(pips-z3 PRIVATE -O1)
  target_link_libraries(pips-z3 PRIVATE pips_serve ${PIPS_Z3_LIBRARY})
endif()

# The package's own CMake files ask for more than it installs, so it is linked by hand. It needs the newer C++ library
# that comes with it, and its headers change their layouts unless NDEBUG is set as it was when it was built.
set(ortools_lib ${PIPS_ORTOOLS_PREFIX}/lib)
if(EXISTS ${ortools_lib}/libortools.so)
  add_executable(pips-cpsat cpsat_main.cpp)
  target_include_directories(pips-cpsat SYSTEM PRIVATE ${PIPS_ORTOOLS_PREFIX}/include)
  target_compile_definitions(pips-cpsat PRIVATE OR_TOOLS_AS_DYNAMIC_LIB NDEBUG)
  target_compile_options(pips-cpsat PRIVATE -O1)
  target_link_directories(pips-cpsat PRIVATE ${ortools_lib})
  target_link_libraries(pips-cpsat PRIVATE pips_serve ortools protobuf absl_hash absl_raw_hash_set
                                           absl_log_internal_check_op absl_log_internal_message)
  set_target_properties(pips-cpsat PROPERTIES INSTALL_RPATH ${ortools_lib})
endif()
