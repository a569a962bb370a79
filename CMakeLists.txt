cmake_minimum_required(VERSION 3.25)
project(pips VERSION 0.1.0 LANGUAGES CXX DESCRIPTION "A Pips solver and weighted exact cover engine")

option(PIPS_TESTS "Build the tests and microbenchmarks" OFF)
option(PIPS_WERROR "Treat warnings as errors" OFF)
option(PIPS_FUZZ "Build the fuzzers too, which need clang and PIPS_TESTS" OFF)
set(PIPS_SANITIZE "" CACHE STRING "Sanitizers to build with, such as address,undefined")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(EMSCRIPTEN)
  add_subdirectory(tools/web)
  return()
endif()

# A target compiles several times as fast in one piece, but a tree with tests is one that gets edited and rebuilt.
if(NOT DEFINED CMAKE_UNITY_BUILD AND NOT PIPS_TESTS)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0 CACHE STRING "Sources in each piece of a unity build, or 0 for all")
set(CMAKE_OPTIMIZE_DEPENDENCIES ON)  # Lets make compile the libraries side by side.

# Every library is used from its headers alone, so that the executable can be static.
find_package(Threads REQUIRED)
find_package(Boost 1.81 REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
# The exception: these are linked by name, so that a static executable gets the archives and any other the shared ones.
set(PIPS_IMAGE_LIBRARIES png16 z turbojpeg)
if(APPLE)  # Its compiler does not look where Homebrew puts libraries.
  find_package(PNG REQUIRED)
  find_path(PIPS_TURBOJPEG_INCLUDE turbojpeg.h REQUIRED)
  find_library(PIPS_TURBOJPEG_LIBRARY turbojpeg REQUIRED)
  set(PIPS_IMAGE_LIBRARIES ${PNG_LIBRARIES} ${PIPS_TURBOJPEG_LIBRARY})
  include_directories(SYSTEM ${PNG_INCLUDE_DIRS} ${PIPS_TURBOJPEG_INCLUDE} ${Boost_INCLUDE_DIRS})
endif()

add_compile_options(-Wall -Wextra -Wshadow $<$<BOOL:${PIPS_WERROR}>:-Werror> -ffunction-sections -fdata-sections)
add_link_options($<IF:$<PLATFORM_ID:Darwin>,LINKER:-dead_strip,LINKER:--gc-sections>)
if(CMAKE_POSITION_INDEPENDENT_CODE)
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)  # Or it would inline far less.
endif()
if(PIPS_SANITIZE)
  add_compile_options(-fsanitize=${PIPS_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${PIPS_SANITIZE})
endif()
if(PIPS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# pips_library(NAME FOLDERS [USES ...]): every source under FOLDERS, so that a new pass or backend needs no edit here.
function(pips_library name folders)
  list(TRANSFORM folders APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folders})
  add_library(pips_${name} STATIC ${sources})
  target_compile_features(pips_${name} PUBLIC cxx_std_20)
  target_include_directories(pips_${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(pips_${name} PUBLIC ${ARGN})
endfunction()

pips_library(ir ir)
pips_library(frontend frontend pips_ir ${PIPS_IMAGE_LIBRARIES})
pips_library(passes passes pips_ir)
pips_library(backends backends pips_ir Threads::Threads)
pips_library(lib tools/lib pips_frontend pips_passes pips_backends)
pips_library(render tools/render pips_lib)
target_include_directories(pips_lib PUBLIC ${PROJECT_SOURCE_DIR}/tools/lib ${PROJECT_SOURCE_DIR}/tools/render)
target_compile_definitions(pips_lib PRIVATE PIPS_VERSION="${PROJECT_VERSION}")
add_library(pips::pips ALIAS pips_render)

# One kernel source for each instruction set, picked at run time. Fused multiply-adds would round scores differently,
# and the kernels must branch alike for shards from different machines to add up.
target_compile_options(pips_backends PRIVATE -ffp-contract=off)
file(GLOB kernels CONFIGURE_DEPENDS backends/*/kernel_*.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(FILTER kernels INCLUDE REGEX "_avx(2|512)\\.cpp$")
  set_property(SOURCE ${kernels} APPEND PROPERTY COMPILE_OPTIONS -mavx2 -mbmi -mbmi2)
  list(FILTER kernels INCLUDE REGEX "_avx512\\.cpp$")
  set_property(SOURCE ${kernels} APPEND
    PROPERTY COMPILE_OPTIONS -mavx512f -mavx512vl -mavx512bw -mavx512dq -mavx512vpopcntdq)
endif()

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(tools)
add_subdirectory(tools/install)

if(PIPS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
