asterion_library(text PRIVATE utf8cpp::utf8cpp)

file(GLOB translations CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/po/*.po)
asterion_catalogues(asterion_text compiled_po_files
    ${PROJECT_SOURCE_DIR}/po/asterion.pot ${translations})
