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

/// Returns the first settings that give an adapter, or `None` if the machine has none.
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
        // By default wgpu would take Vulkan, whose drivers on Windows are less reliable.
        (None, Os::Windows) => vec![Backends::DX12, Backends::all()],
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
        assert_eq!(backends_to_try(Os::Windows, None), [Backends::DX12, Backends::all()]);
        assert_eq!(backends_to_try(Os::Windows, Some(Backends::VULKAN)), [Backends::VULKAN]);
        assert_eq!(backends_to_try(Os::Mac, None), [Backends::all()]);
    }
}
