asterion_library(render PUBLIC asterion::world asterion::platform PRIVATE fmt::fmt)
