
find_package(CURL 7.85)
if(CURL_FOUND)
  add_executable(pips-fetch fetch_main.cpp)
  target_compile_definitions(pips-fetch PRIVATE PIPS_VERSION="${PROJECT_VERSION}")
  target_link_libraries(pips-fetch PRIVATE CURL::libcurl)
  add_dependencies(pips pips-fetch)
endif()
