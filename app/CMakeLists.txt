add_library(refscope_catalog STATIC)
refscope_sources(refscope_catalog catalog.cpp catalog.h)
target_link_libraries(refscope_catalog PUBLIC refscope_core refscope_models PRIVATE Qt6::Sql LibArchive::LibArchive)
target_compile_definitions(refscope_catalog PRIVATE
    REFSCOPE_EIGEN_VERSION="${Eigen3_VERSION}"
    REFSCOPE_HIGHWAY_VERSION="${hwy_VERSION}"
    REFSCOPE_EXPAT_VERSION="${EXPAT_VERSION_STRING}"
    REFSCOPE_ICU_VERSION="${ICU_VERSION}")

add_dependencies(refscope_catalog refscope_torch)

add_executable(refscope-cli)
refscope_sources(refscope-cli cli/*.cpp cli/*.h)
target_link_libraries(refscope-cli PRIVATE refscope_catalog Qt6::Core CLI11::CLI11)
target_precompile_headers(refscope-cli PRIVATE ${REFSCOPE_COMMON_HEADERS} <nlohmann/json.hpp>)

add_executable(refscope)
refscope_sources(refscope main.cpp)
target_link_libraries(refscope PRIVATE refscope_catalog refscope_ui)
