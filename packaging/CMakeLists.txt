find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(generated ${CMAKE_CURRENT_BINARY_DIR})
set(man_pages ${generated}/refscope.1 ${generated}/refscope-cli.1)
set(completions ${generated}/refscope ${generated}/refscope-cli)
add_custom_command(OUTPUT ${man_pages} ${completions}
    COMMAND ${CMAKE_COMMAND} -E env ASAN_OPTIONS=detect_leaks=0
        ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/manuals.py
        --window $<TARGET_FILE:refscope> --cli $<TARGET_FILE:refscope-cli> --version ${PROJECT_VERSION} --to ${generated}
    DEPENDS refscope refscope-cli manuals.py completion.bash shared.man
    COMMENT "Writing the man pages and the completion"
    VERBATIM)
add_custom_target(manuals ALL DEPENDS ${man_pages} ${completions})

set(data ${CMAKE_INSTALL_DATADIR})
install(TARGETS refscope refscope-cli)
install(TARGETS refscope_torch DESTINATION ${REFSCOPE_MODULE_DIR})
install(FILES ${REFSCOPE_RUNTIME_LINKS} DESTINATION ${REFSCOPE_MODULE_DIR})
install(FILES refscope.desktop DESTINATION ${data}/applications)
install(FILES refscope-mime.xml DESTINATION ${data}/mime/packages RENAME refscope.xml)
install(FILES org.refscope.RefScope.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES ${PROJECT_SOURCE_DIR}/resources/icons/refscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
install(FILES ${man_pages} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completions} DESTINATION ${data}/bash-completion/completions)
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/LICENSE reproduce.slurm
    DESTINATION ${data}/doc/refscope)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${data}/doc/refscope)
