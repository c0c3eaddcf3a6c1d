add_library(refscope_models STATIC)
refscope_sources(refscope_models baseline/* bert/* boosted/* ensemble/* linear/* trees/* neural/*.cpp neural/*.h neural/fused/*)
target_link_libraries(refscope_models PUBLIC refscope_core PRIVATE hwy::hwy ${XGBOOST_LIBRARY} ${CMAKE_DL_LIBS})
target_include_directories(refscope_models SYSTEM PRIVATE ${XGBOOST_INCLUDE_DIR})
target_precompile_headers(refscope_models PRIVATE ${REFSCOPE_COMMON_HEADERS})
target_compile_definitions(refscope_models PRIVATE
    REFSCOPE_TORCH_MODULE="$<TARGET_FILE_NAME:refscope_torch>"
    REFSCOPE_TORCH_VERSION="${Torch_VERSION}"
    $<$<BOOL:${TORCH_CUDA_LIBRARIES}>:REFSCOPE_TORCH_CUDA>)

# See neural/torch_module.h.
add_library(refscope_torch MODULE)
refscope_sources(refscope_torch neural/torch/*)
target_link_libraries(refscope_torch PRIVATE refscope_models ${TORCH_LIBRARIES})
set_target_properties(refscope_torch PROPERTIES
    LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} INSTALL_RPATH_USE_LINK_PATH ON)
if(REFSCOPE_LINT)
    target_compile_options(refscope_torch PRIVATE -include ${PROJECT_SOURCE_DIR}/cmake/plain_vector.h)
endif()
