add_library(refscope_ui STATIC)
refscope_sources(refscope_ui RECURSE *.cpp *.h)
set_target_properties(refscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(refscope_ui PUBLIC refscope_core Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(refscope_ui PRIVATE ${REFSCOPE_COMMON_HEADERS} <QtWidgets> <qcustomplot.h>)
qt_add_resources(refscope_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/refscope.svg)
file(GLOB manual_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(refscope_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual_pages})
