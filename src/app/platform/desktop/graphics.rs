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

/// An adapter that keeps failing would make the window flash.
const MOST_RECOVERIES: u8 = 3;

pub fn plugin(app: &mut App) {
    app.init_resource::<Recoveries>().insert_resource(RenderErrorHandler(recover));
    // Bevy makes its other buffers anew for a new device, but not those of sprites.
    if let Some(renderer) = app.get_sub_app_mut(RenderApp) {
        renderer.init_gpu_resource::<SpriteMeta>().init_gpu_resource::<ImageBindGroups>();
    }
}

#[derive(Resource, Default)]
struct Recoveries(u8);

/// The first settings that give an adapter.
pub fn find() -> Option<WgpuSettings> {
    // Waking a laptop's second GPU gains nothing here, and its driver is the likelier to fail.
    let power_preference = PowerPreference::from_env().unwrap_or(PowerPreference::LowPower);
    let has_adapter = |backends: &Backends| {
        let usual = wgpu::InstanceDescriptor::new_without_display_handle_from_env();
        let instance = wgpu::Instance::new(wgpu::InstanceDescriptor { backends: *backends, ..usual });
        block_on(instance.request_adapter(&wgpu::RequestAdapterOptions { power_preference, ..default() })).is_ok()
    };
    let backends = backends_to_try(Os::CURRENT, Backends::from_env()).into_iter().find(has_adapter)?;
    Some(WgpuSettings { backends: Some(backends), power_preference, ..default() })
}

fn backends_to_try(os: Os, asked_for: Option<Backends>) -> Vec<Backends> {
    match (asked_for, os) {
        (Some(backends), _) => vec![backends],
        // Left to itself wgpu takes Vulkan there, whose drivers are the less reliable.
        (None, Os::Windows) => vec![Backends::DX12, Backends::all()],
        (None, Os::Linux | Os::Mac) => vec![Backends::all()],
    }
}

/// Sleep or a driver's update can take the device away. Any other error ends the app, and its draft stays.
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
        assert_eq!(backends_to_try(Os::Windows, None), [Backends::DX12, Backends::all()]);
        assert_eq!(backends_to_try(Os::Windows, Some(Backends::VULKAN)), [Backends::VULKAN]);
        assert_eq!(backends_to_try(Os::Mac, None), [Backends::all()]);
    }
}
