add_compile_options($<$<CONFIG:Release>:-O2>) # As quick as -O3 here, and quicker to build.

miradas_library(ui_messages state/messages core_formats Qt6::Core)
miradas_library(ui_hub state/hub core_base Qt6::Core $<$<IN_LIST:desktop,${systems}>:Qt6::Network>)
miradas_add_system_sources(ui_hub state/hub)

miradas_library(ui_state state ui_messages ui_hub Qt6::Widgets PkgConfig::Sound)
miradas_add_sources(ui_state state/lessons state/system)
miradas_add_system_sources(ui_state state/system)
qt_add_lrelease(ui_state TS_FILES ${translations} QM_FILES_OUTPUT_VARIABLE compiled OPTIONS -silent)
qt_add_resources(ui_state translations PREFIX /i18n BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
file(GLOB_RECURSE resources CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/*)
list(FILTER resources EXCLUDE REGEX "/resources/(grammars/[^/]+|models/[^/]+/[^/]+|lexicon.txt)$") # The core embeds these.
list(FILTER resources EXCLUDE REGEX "/sounds/synthesise$")
qt_add_resources(ui_state resources PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${resources})

miradas_library(ui_figures figures core_formats Qt6::Widgets Qt6::Svg QCustomPlotQt6::QCustomPlotQt6 GIF::GIF)
miradas_add_sources(ui_figures figures/steps figures/follow figures/heads figures/model figures/labs figures/lessons)

miradas_library(ui_views views/shell ui_figures ui_state)
miradas_add_sources(ui_views views/pages views/panels views/dialogs views/widgets views/lessons)
miradas_add_system_sources(ui_views views/dialogs)
# The lint runs moc without building the libraries first.
set_target_properties(ui_state ui_views PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
