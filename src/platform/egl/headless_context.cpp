#include "platform/egl/headless_context.hpp"

#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <span>

#include "core/memory.hpp"

namespace afterglow {

Result<std::unique_ptr<HeadlessContext>> HeadlessContext::create() {
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 16> devices{};
    EGLint count = 0;
    if (query_devices) query_devices(devices.size(), devices.data(), &count);

    for (EGLDeviceEXT device : std::span(devices).first(count)) {
        EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, device, nullptr);
        if (!eglInitialize(display, nullptr, nullptr)) continue;
        eglBindAPI(EGL_OPENGL_ES_API);
        constexpr std::array<EGLint, 3> version = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
        EGLContext context =
            eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
        if (context && eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context)) {
            return std::make_unique<HeadlessContext>(display, context);
        }
        eglTerminate(display);
    }
    // A driver that there is no room to load looks just like one that is missing.
    if (memory_is_short()) return fail(memory_shortage);
    return fail("no OpenGL ES 3 device was found; install a graphics driver, or Mesa's software ",
                "one (on Debian: libegl-mesa0 and libgl1-mesa-dri)");
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display_, context_);
    // The display belongs to the whole process. Terminating it would unload Mesa's driver, which
    // does not free its globals.
}

}  // namespace afterglow
