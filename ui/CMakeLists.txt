add_library(refscope_ui STATIC)
refscope_sources(refscope_ui RECURSE *.cpp *.h)
set_target_properties(refscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(refscope_ui PUBLIC refscope_core Qt6::Widgets Qt6::PrintSupport QCustomPlotQt6::QCustomPlotQt6)
target_precompile_headers(refscope_ui PRIVATE ${REFSCOPE_COMMON_HEADERS} <QtWidgets> <qcustomplot.h>)
qt_add_resources(refscope_ui icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/refscope.svg)
find_path(BOOTSTRAP_ICONS_DIR funnel.svg PATH_SUFFIXES share/bootstrap-icons/svg REQUIRED)
set(icons bar-chart-line book chat-left-text chevron-left chevron-right clock-history command cpu download
    easel2 exclamation-triangle file-earmark-text flag folder2-open funnel house image layout-three-columns list-ul pencil
    pencil-square play plus-circle search ui-checks x)
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS_DIR}/\\0.svg")
qt_add_resources(refscope_ui bootstrap PREFIX /icons BASE ${BOOTSTRAP_ICONS_DIR} FILES ${icons})
file(GLOB manual_pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
qt_add_resources(refscope_ui manual PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${manual_pages})
