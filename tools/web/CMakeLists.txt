# The library and its binding as one WebAssembly module. `npm run build` configures the project with emcmake.

# Only these folders are exposed: the rest of the host's headers would hide Emscripten's own C library.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header boost/unordered/unordered_flat_map.hpp fmt/core.h nlohmann/json.hpp)
  string(REGEX MATCH "^[a-z]+" library ${header})
  find_path(${library}_headers ${header} PATHS /usr/include /usr/local/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${library}_headers}/${library} ${headers}/${library} SYMBOLIC)
endforeach()

add_compile_options(-fwasm-exceptions -msimd128 -ffp-contract=off -Wall -Wextra -Wshadow)
include_directories(${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/tools/lib ${PROJECT_SOURCE_DIR}/tools/render)
include_directories(SYSTEM ${headers})
set(CMAKE_CXX_STANDARD 20)

add_executable(engine)
set_target_properties(engine PROPERTIES SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(engine PRIVATE -Oz -fwasm-exceptions --no-entry -sENVIRONMENT=web,worker -sFILESYSTEM=0
  -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=4MB
  -sEXPORTED_FUNCTIONS=_pips_call,_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8,stringToNewUTF8,UTF8ToString)

# engine_part(NAME LEVEL FOLDER...): the sources that lie directly in the folders, as one translation unit.
function(engine_part name level)
  list(TRANSFORM ARGN REPLACE ".+" "${PROJECT_SOURCE_DIR}/\\0/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS ${ARGN})
  add_library(engine_${name} OBJECT ${sources})
  set_target_properties(engine_${name} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_options(engine_${name} PRIVATE ${level})
  target_link_libraries(engine PRIVATE engine_${name})
endfunction()

# Every engine but those that start another program.
file(GLOB_RECURSE engines LIST_DIRECTORIES ON RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/backends/*)
list(FILTER engines EXCLUDE REGEX "\\.|^backends/outside")
file(GLOB kernels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/backends/*/kernel_*.cpp)
set_source_files_properties(${kernels} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)

# Speed in the kernels, and size elsewhere.
engine_part(ir -Oz ir ir/support)
engine_part(frontend -Oz frontend)
engine_part(screenshot -Os frontend/screenshot tools/lib/screenshot)
engine_part(passes -Oz passes)
engine_part(backends -Oz backends ${engines})
engine_part(lib -Oz tools/lib/pips tools/lib/search tools/lib/analyze tools/lib/hints tools/lib/generate)
engine_part(render -Oz tools/render tools/render/draw tools/render/hints tools/render/inspect tools/render/pips
  tools/render/terminal)

# Without this, fmt brings in the C++ library's locales.
target_compile_definitions(engine_ir PRIVATE "FMT_STATIC_THOUSANDS_SEPARATOR=','")

file(GLOB binding CONFIGURE_DEPENDS binding/*.cpp)
target_sources(engine PRIVATE ${binding})
set_target_properties(engine PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_options(engine PRIVATE -Oz)
