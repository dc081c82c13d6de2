// Draws the room under a desk lamp, with the soft shadow of the bomb's case and the beams of the alarm.

#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::view}

// `material.rs` explains the fields.
struct RoomLight {
    case_from_world: mat4x4<f32>,
    case_half_size: vec3<f32>,
    lamp_position: vec3<f32>,
    lamp_direction: vec3<f32>,
    lamp_color: vec3<f32>,
    ambient: vec3<f32>,
    alarm_position: vec3<f32>,
    alarm_beam: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> room: RoomLight;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var grain: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var grain_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
    @location(2) uv: vec2<f32>,
    @location(4) grain_weights: vec4<f32>,
    // The alpha is 1 on a piece that shines by itself.
    @location(5) color: vec4<f32>,
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
    // The last component is the lamp's height above the surface's plane.
    @location(0) world: vec4<f32>,
    @location(1) in_case: vec3<f32>,
    // The last component is how much of the ambient light the surface catches.
    @location(2) uv: vec3<f32>,
    @location(3) @interpolate(flat) grain_weights: vec4<f32>,
    @location(4) @interpolate(flat) color: vec4<f32>,
    @location(5) @interpolate(flat) lamp_in_case: vec3<f32>,
}

const ALARM_RED = vec3(2.6, 0.06, 0.03);

@vertex
fn vertex(in: Vertex) -> Fragment {
    let world_from_local = get_world_from_local(in.instance);
    let world = world_from_local * vec4(in.position, 1.0);
    let normal = (world_from_local * vec4(in.normal, 0.0)).xyz;
    return Fragment(
        view.clip_from_world * world,
        vec4(world.xyz, max(dot(normal, room.lamp_position - world.xyz), 0.0)),
        (room.case_from_world * world).xyz,
        vec3(in.uv, 0.7 + 0.3 * normal.y + 0.35 * normal.x + 0.25 * normal.z),
        in.grain_weights,
        in.color,
        (room.case_from_world * vec4(room.lamp_position, 1.0)).xyz,
    );
}

// Returns how much of the lamp is seen past the case. The edge softens with the distance from the case.
fn past_case(here: vec3<f32>, lamp: vec3<f32>) -> f32 {
    let per_unit = 1.0 / (lamp - here);
    let middle = -here * per_unit;
    let reach = abs(per_unit) * room.case_half_size;
    let entries = middle - reach;
    let exits = middle + reach;
    let entry = max(max(entries.x, entries.y), max(entries.z, 0.0));
    let exit = min(min(exits.x, exits.y), exits.z);
    return saturate(0.7 + (entry - exit) / (0.3 * entry + 0.01));
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
    let texel = textureSample(grain, grain_sampler, in.uv.xy);
    let color = in.color.rgb * (1.0 + dot(in.grain_weights, 2.0 * texel - 1.0) * vec3(0.8));

    let from_lamp = in.world.xyz - room.lamp_position;
    let nearness = inverseSqrt(dot(from_lamp, from_lamp));
    let cone = saturate(2.1 * dot(from_lamp, room.lamp_direction) * nearness - 1.0);
    let falloff = min(46.0 * nearness * nearness, 2.1);
    let direct = in.world.w * nearness * (0.09 + cone * cone) * past_case(in.in_case, in.lamp_in_case);
    var light = room.ambient * in.uv.z + room.lamp_color * (falloff * (direct + 0.045));

    if dot(room.alarm_beam, room.alarm_beam) > 0.0 {
        let from_alarm = in.world.xz - room.alarm_position.xz;
        let square = dot(from_alarm, from_alarm);
        let along = dot(from_alarm, room.alarm_beam);
        let beam = along * along / (square + 0.01);
        light += ALARM_RED * (beam * beam * beam * beam / (1.0 + 0.03 * square));
    }

    let gap = length(max(abs(in.in_case) - room.case_half_size, vec3(0.0)));
    let hidden = saturate(1.0 - 1.5 * gap);
    return vec4(color * mix(light * (1.0 - hidden * hidden), vec3(1.0), in.color.a), 1.0);
}
