bestiary_library(core_base core PUBLIC Qt6::Core Qt6::Gui)
