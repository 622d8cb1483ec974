# Bullet as one static library. Debian's own CMake files do not work with mingw-w64.
cmake_minimum_required(VERSION 3.25)
project(skene_bullet CXX)

set(SOURCES "" CACHE PATH "The folder that scripts/fetch-sources.sh filled")
set(tree ${PROJECT_BINARY_DIR}/bullet)
foreach(part LinearMath BulletCollision BulletDynamics BulletSoftBody Bullet3Common)
    file(COPY ${SOURCES}/bullet/src/${part} DESTINATION ${tree})
endforeach()
file(GLOB top_files ${SOURCES}/bullet/src/bt*)
file(COPY ${top_files} DESTINATION ${tree})

# Bullet turns SSE2 on only for Microsoft's and Apple's compilers. The switch changes its classes,
# so it goes into the header that everything includes. The estimate of a reciprocal square root
# differs between processors, so that becomes the exact one.
set(switch [[
#if defined(__SSE2__) && !defined(BT_USE_SSE)
#include <emmintrin.h>
#define BT_USE_SSE
#define BT_USE_SSE_IN_API
#define _mm_rsqrt_ss(x) _mm_div_ss(_mm_set_ss(1), _mm_sqrt_ss(x))
#endif
]])
file(READ ${tree}/LinearMath/btScalar.h text)
string(REPLACE "#ifdef _WIN32" "#ifdef _MSC_VER" text "${text}")
file(WRITE ${tree}/LinearMath/btScalar.h "${switch}${text}")

set(soft btDefaultSoftBodySolver btSoftBody btSoftBodyConcaveCollisionAlgorithm btSoftBodyHelpers
         btSoftBodyRigidBodyCollisionConfiguration btSoftRigidCollisionAlgorithm
         btSoftRigidDynamicsWorld btSoftSoftCollisionAlgorithm poly34)
list(TRANSFORM soft REPLACE ".+" ${tree}/BulletSoftBody/\\0.cpp)
file(GLOB rigid ${tree}/bt*All.cpp)

add_library(bullet STATIC ${rigid} ${soft})
target_include_directories(bullet PRIVATE ${tree})
target_compile_options(bullet PRIVATE -O2 -w -ffp-contract=off -fno-math-errno -ffunction-sections
                                      -fno-exceptions)
install(TARGETS bullet DESTINATION lib)
install(DIRECTORY ${tree} DESTINATION include FILES_MATCHING PATTERN *.h)
