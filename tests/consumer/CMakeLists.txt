# A separate project that uses pips: installed or, given PIPS_REPOSITORY, built from source.
cmake_minimum_required(VERSION 3.25)
project(consumer LANGUAGES CXX)

if(PIPS_REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(pips GIT_REPOSITORY ${PIPS_REPOSITORY} GIT_TAG ${PIPS_COMMIT})
  FetchContent_MakeAvailable(pips)
else()
  find_package(pips 0.1 REQUIRED)
endif()

foreach(example IN ITEMS puzzle coins tour)
  add_executable(${example} ${example}.cpp)
  target_link_libraries(${example} PRIVATE pips::pips)
endforeach()
