asterion_tests(text asterion::text)
asterion_catalogues(text_tests sample_po_files ${CMAKE_CURRENT_SOURCE_DIR}/sample.po)
