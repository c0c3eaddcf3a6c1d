find_package(Qt6 REQUIRED COMPONENTS Test)

# One program holds every test class, because linking is slow. CTest runs each file's class as a test of its own.
add_executable(refscope-tests)
refscope_sources(refscope-tests RECURSE *.cpp *.h)
set_target_properties(refscope-tests PROPERTIES AUTOMOC ON AUTOGEN_ORIGIN_DEPENDS OFF)
target_link_libraries(refscope-tests PRIVATE refscope_catalog refscope_ui Qt6::Test Qt6::Network hwy::hwy
    LibArchive::LibArchive)
target_compile_definitions(refscope-tests PRIVATE REFSCOPE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_precompile_headers(refscope-tests PRIVATE ${REFSCOPE_COMMON_HEADERS} <nlohmann/json.hpp> <QtWidgets> <QTest>)
add_dependencies(refscope-tests refscope refscope-cli)
# The tests' own code takes no time to run, and optimising it takes minutes.
target_compile_options(refscope-tests PRIVATE -O0)
# In a unity build GCC takes each file for a header, where a test class could not hold a type of its own file.
target_compile_options(refscope-tests PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)

file(GLOB_RECURSE test_files CONFIGURE_DEPENDS *_test.cpp)
foreach(file IN LISTS test_files)
    cmake_path(GET file STEM name)
    add_test(NAME ${name} COMMAND refscope-tests ${name})
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIP   : " FAIL_REGULAR_EXPRESSION "FAIL!"
        # OpenMP threads that spin while they wait make the Torch tests many times slower on a busy machine.
        ENVIRONMENT OMP_WAIT_POLICY=passive)
endforeach()

# These need Debian's Python, which has the packages that ./dev installs.
set(REFSCOPE_TEST_PYTHON /usr/bin/python3 CACHE FILEPATH "A Python with pytest, pandas, PyTorch and statsmodels")
function(add_python_test name folder)
    add_test(NAME ${name} COMMAND ${REFSCOPE_TEST_PYTHON} -B -m pytest -q -rs -p no:cacheprovider ${folder}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED \\[" FAIL_REGULAR_EXPRESSION "FAILED|ERROR"
        ENVIRONMENT "REFSCOPE_CLI=$<TARGET_FILE:refscope-cli>;PYTHONPATH=${PROJECT_SOURCE_DIR}/python/src")
endfunction()
add_python_test(python_test python/tests)
add_python_test(packages_test tests/packaging)
