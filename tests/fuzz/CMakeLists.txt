add_custom_target(fuzzers)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source STEM name)
  add_executable(fuzz-${name} ${source})
  target_compile_options(fuzz-${name} PRIVATE -O0)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz-${name} PRIVATE pips_test_support GTest::gtest)
  add_dependencies(fuzzers fuzz-${name})
endforeach()

# Little is fuzzed of these libraries, which take minutes to optimize with the sanitizers on.
target_compile_options(pips_lib PRIVATE -O0)
target_compile_options(pips_render PRIVATE -O0)
