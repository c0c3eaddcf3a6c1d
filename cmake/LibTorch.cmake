# Finds LibTorch. One outside the system is named by Torch_ROOT or Torch_DIR, and then only the Torch module uses the
# other libraries of that prefix: the programs keep the system's fmt, Qt and so on.

if(Torch_DIR MATCHES "^(.+)/share/cmake/Torch/?$")
    # Torch_DIR alone would leave LibTorch's own searches, for c10 and Protobuf, to find the system's.
    set(Torch_ROOT ${CMAKE_MATCH_1})
endif()
find_package(Torch REQUIRED)

# A LibTorch from conda needs the newer C++ runtime that lies beside it. A process has only one, which is chosen before
# the module is loaded, so links in the module's folder, which is the programs' RUNPATH, make it that one.
set(REFSCOPE_RUNTIME_LINKS)
cmake_path(GET TORCH_LIBRARY PARENT_PATH torch_folder)
file(MAKE_DIRECTORY ${REFSCOPE_MODULE_BUILD_DIR})
foreach(library libstdc++.so.6 libgcc_s.so.1)
    set(link ${REFSCOPE_MODULE_BUILD_DIR}/${library})
    file(REMOVE ${link})
    if(EXISTS ${torch_folder}/${library} AND NOT torch_folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
        file(CREATE_LINK ${torch_folder}/${library} ${link} SYMBOLIC)
        list(APPEND REFSCOPE_RUNTIME_LINKS ${link})
    endif()
endforeach()
