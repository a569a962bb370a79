find_package(GTest REQUIRED)

pips_library(test_support support pips_render)
target_compile_definitions(pips_test_support PUBLIC PIPS_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                             PRIVATE PIPS_BINARY_DIR="${PROJECT_BINARY_DIR}")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *_test.cpp)
add_executable(pips-tests ${sources})
# The tests' own code is not where their time goes, and GoogleTest's macros are slow to optimize.
target_compile_options(pips-tests PRIVATE -O0)
# The linker keeps the first copy of each template, which should be the engines' optimized one.
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(pips-tests PRIVATE LINKER:--whole-archive,$<TARGET_FILE:pips_backends>,--no-whole-archive)
endif()
if(PIPS_SANITIZE)
  target_compile_definitions(pips-tests PRIVATE PIPS_SANITIZED)
endif()
add_dependencies(pips-tests pips)
target_link_libraries(pips-tests PRIVATE pips_test_support GTest::gtest_main GTest::gmock)

include(GoogleTest)
gtest_discover_tests(pips-tests DISCOVERY_MODE PRE_TEST)

foreach(helper IN ITEMS pips-z3 pips-cpsat pips-mpi)
  if(TARGET ${helper})
    add_dependencies(pips-tests ${helper})
  endif()
endforeach()

if(PIPS_FUZZ)
  add_subdirectory(fuzz)
endif()

# The programs that make frontend/screenshot/glyphs.cpp and the sample screenshots.
add_executable(pips-fit-glyphs screenshots/fit_glyphs.cpp)
add_executable(pips-draw-screenshots screenshots/draw_samples.cpp)
target_link_libraries(pips-fit-glyphs PRIVATE pips_test_support)
target_link_libraries(pips-draw-screenshots PRIVATE pips_test_support)
