//! Chooses the graphics adapter, and takes a new one if it is lost.

use crate::app::platform::pacing::Pacing;
use crate::system::Os;
use bevy::prelude::*;
use bevy::render::error_handler::{ErrorType, RenderError, RenderErrorHandler, RenderErrorPolicy};
use bevy::render::settings::{Backends, PowerPreference, WgpuSettings};
use bevy::render::{GpuResourceAppExt, RenderApp};
use bevy::sprite_render::{ImageBindGroups, SpriteMeta};
use bevy::tasks::block_on;
use bevy::window::RequestRedraw;

/// The most times that a lost adapter is replaced. One that kept failing would make the window flash.
const MOST_RECOVERIES: u8 = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Recoveries>().insert_resource(RenderErrorHandler(recover));
    // Bevy recreates its other buffers for a new device, but not those of sprites.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_gpu_resource::<SpriteMeta>().init_gpu_resource::<ImageBindGroups>();
    }
}

/// Counts the times that a lost adapter has been replaced.
#[derive(Resource, Default)]
struct Recoveries(u8);

/// Returns the first settings that give a device, or `None` if no backend does.
pub fn find() -> Option<WgpuSettings> {
    // Waking a laptop's second GPU gains nothing here, and its driver is the likelier to fail.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let settings_for = |backends| WgpuSettings { backends: Some(backends), power_preference, ..default() };
    backends_to_try(Os::CURRENT, Backends::from_env()).into_iter().map(settings_for).find(gives_a_device)
}

/// Asks for a device as Bevy will, which would panic if it got none. A driver may offer an adapter and still refuse.
fn gives_a_device(settings: &WgpuSettings) -> bool {
    let mut descriptor = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
    descriptor.backends = settings.backends.unwrap_or_default();
    descriptor.flags = settings.instance_flags;
    descriptor.backend_options.dx12.shader_compiler = settings.dx12_shader_compiler.clone();
    let wanted = wgpu::RequestAdapterOptions { power_preference: settings.power_preference, ..default() };
    let Ok(adapter) = block_on(wgpu::Instance::new(descriptor).request_adapter(&wanted)) else { return false };
    block_on(adapter.request_device(&wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..default() })).is_ok()
}

fn backends_to_try(os: Os, asked_for: Option<Backends>) -> Vec<Backends> {
    match (asked_for, os) {
        (Some(backends), _) => vec![backends],
        // By default wgpu would take Vulkan, whose drivers on Windows are less reliable.
        (None, Os::Windows) => vec![Backends::DX12, Backends::VULKAN],
        (None, Os::Linux | Os::Mac) => vec![Backends::all()],
    }
}

/// Replaces a device that was lost, as it can be after sleep or a driver's update. Any other error ends the app, which
/// leaves its draft behind.
fn recover(error: &RenderError, world: &mut World, _render_world: &mut World) -> RenderErrorPolicy {
    let mut recoveries = world.resource_mut::<Recoveries>();
    if error.ty == ErrorType::DeviceLost
        && recoveries.0 < MOST_RECOVERIES
        && let Some(settings) = find()
    {
        recoveries.0 += 1;
        world.resource_mut::<Pacing>().keep_drawing();
        world.write_message(RequestRedraw);
        return RenderErrorPolicy::Recover(settings.into());
    }
    world.write_message(AppExit::error());
    RenderErrorPolicy::StopRendering
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_tries_direct3d_first_unless_the_user_chose() {
        assert_eq!(backends_to_try(Os::Windows, None), [Backends::DX12, Backends::VULKAN]);
        assert_eq!(backends_to_try(Os::Windows, Some(Backends::VULKAN)), [Backends::VULKAN]);
        assert_eq!(backends_to_try(Os::Mac, None), [Backends::all()]);
    }
}
