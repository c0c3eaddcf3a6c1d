add_executable(refscope-benchmark)
refscope_sources(refscope-benchmark *.cpp)
target_link_libraries(refscope-benchmark PRIVATE refscope_catalog refscope_ui)
