add_compile_options($<$<CONFIG:Debug>:-O0>)

miradas_library(ui_messages state/messages core_scene Qt6::Core)
miradas_library(ui_hub state/hub core_attention Qt6::Core Qt6::Network)
