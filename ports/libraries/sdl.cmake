# Gives the target SDL2-static.
set(sdl ${SOURCES}/libsdl2)
file(GLOB headers ${sdl}/include/*.h)
install(FILES ${headers} DESTINATION include)

if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  # SDL opens X11, Wayland and the sound servers as it starts, so a player needs only one of each.
  foreach(unused SHARED TEST HIDAPI VULKAN KMSDRM JACK ESD ARTS NAS SNDIO OSS LIBSAMPLERATE
                 PIPEWIRE RPI VIVANTE DIRECTFB)
    set(SDL_${unused} OFF CACHE BOOL "")
  endforeach()
  set(SDL2_DISABLE_INSTALL ON CACHE BOOL "")
  add_subdirectory(${sdl} sdl EXCLUDE_FROM_ALL)
  add_dependencies(bundled SDL2-static)
  install(FILES $<TARGET_FILE:SDL2-static> DESTINATION lib RENAME libSDL2.a)
  return()
endif()

# For the others SDL comes with its configuration made.
set(folders . atomic audio audio/disk audio/dummy cpuinfo dynapi events file haptic hidapi joystick
  libm locale misc power render render/opengles2 render/software sensor sensor/dummy stdlib thread
  timer video video/dummy video/yuv2rgb)
if(EMSCRIPTEN)
  list(APPEND folders audio/emscripten filesystem/emscripten joystick/emscripten loadso/dlopen
    locale/emscripten misc/emscripten power/emscripten thread/generic timer/unix video/emscripten)
else()
  list(APPEND folders audio/directsound audio/wasapi audio/winmm core/windows filesystem/windows
    haptic/windows joystick/hidapi joystick/virtual joystick/windows loadso/windows locale/windows
    misc/windows power/windows render/direct3d render/direct3d11 render/direct3d12
    render/opengl sensor/windows thread/windows timer/windows video/windows)
endif()
list(TRANSFORM folders REPLACE ".+" "${sdl}/src/\\0/*.c")
file(GLOB files ${folders})
add_library(SDL2-static STATIC ${files} $<$<PLATFORM_ID:Windows>:${sdl}/src/thread/generic/SDL_syscond.c>)
target_include_directories(SDL2-static PUBLIC ${sdl}/include PRIVATE ${sdl}/src/video/khronos)
set_target_properties(SDL2-static PROPERTIES OUTPUT_NAME SDL2)
install(TARGETS SDL2-static DESTINATION lib)
if(WIN32)
  # MinGW says that it has the Windows 10 SDK, but lacks its header for gamepads. XInput serves,
  # as Direct3D 11 does for 12.
  target_compile_definitions(SDL2-static PRIVATE
    _INC_WINSDKVER _WIN32_MAXVER=0x0603 SDL_VIDEO_RENDER_D3D12=0)
endif()
