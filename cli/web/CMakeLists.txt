file(GLOB sources CONFIGURE_DEPENDS binding/*.cpp)
if(EMSCRIPTEN)
  add_executable(engine ${sources} ../platform/disk.cpp ../platform/platform-posix.cpp)
  adjutant_batches(engine ${sources})
  # conda-forge's Binaryen is too old for its Emscripten to link at more than -O1.
  target_link_options(engine PRIVATE -O1 --no-entry -sEXPORTED_FUNCTIONS=_adjutant_answer -sEXPORTED_RUNTIME_METHODS=FS
                      -sMODULARIZE -sENVIRONMENT=worker -sINCOMING_MODULE_JS_API=instantiateWasm,print -sDYNAMIC_EXECUTION=0
                      -sASSERTIONS=0 -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=1gb -sSTACK_SIZE=2mb -Wl,--strip-all)
else()
  # Never built, but listed for clang-tidy.
  add_library(engine OBJECT EXCLUDE_FROM_ALL ${sources})
  adjutant_batches(engine ${sources})
endif()
target_link_libraries(engine PRIVATE adjutant_scoring nlohmann_json::nlohmann_json)
adjutant_warnings(engine)
