asterion_library(career PUBLIC asterion::game asterion::text)
