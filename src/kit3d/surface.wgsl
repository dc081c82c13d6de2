// One lamp that throws a pool of light on the table, some light from the room, and a highlight.

#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::{lights, view}}
#ifdef SHADOWS
#import bevy_pbr::shadows::fetch_directional_shadow
#endif

struct Surface {
    color: vec4<f32>,
    glow: vec4<f32>,
    // How strong the highlight is (or how dark a shade), how sharp, and how metallic the surface is.
    // The last is 1 if it shines by itself, and -1 if it belongs to the room.
    finish: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> surface: Surface;

struct Corner {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
#ifdef VERTEX_COLORS
    @location(5) color: vec4<f32>,
#endif
}

struct Point {
    @builtin(position) position: vec4<f32>,
    @location(0) world: vec3<f32>,
    // For a haze, its strength is in x.
    @location(1) normal: vec3<f32>,
}

// No part that is lit is stretched much, so a normal can be turned like any direction.
@vertex
fn vertex(corner: Corner) -> Point {
    let world_from_local = get_world_from_local(corner.instance);
    let world = world_from_local * vec4(corner.position, 1.0);
#ifdef VERTEX_COLORS
    let normal = vec3(corner.color.a);
#else
    let normal = normalize((world_from_local * vec4(corner.normal, 0.0)).xyz);
#endif
    return Point(view.clip_from_world * world, world.xyz, normal);
}

const POOL_CENTRE = vec3(0.0, 1.0, 0.8);

@fragment
fn fragment(in: Point) -> @location(0) vec4<f32> {
    let color = surface.color.rgb;
#ifdef VERTEX_COLORS
    // Only hazes have these. With no alpha, their light is added to the picture.
    return vec4(color, surface.finish.x) * in.normal.x;
#else
    let to_lamp = lights.directional_lights[0].direction_to_light;
    var facing = max(dot(in.normal, to_lamp), 0.0);
#ifdef SHADOWS
    let depth = (view.view_from_world * vec4(in.world, 1.0)).z;
    facing *= fetch_directional_shadow(0u, vec4(in.world, 1.0), in.normal, depth, in.position.xy);
#endif
    if surface.finish.w < 0.0 {
        let from_pool = in.world - POOL_CENTRE;
        let far = dot(from_pool, from_pool) / 42.0;
        return vec4(color * lights.ambient_color.rgb * (0.3 + 0.8 * facing) / (1.0 + far * far), 1.0);
    }

    let normal = normalize(in.normal);
    let to_eye = normalize(view.world_position - in.world);
    let lamp = lights.directional_lights[0].color.rgb;
    let room = vec3(0.05, 0.06, 0.08) + lamp * (0.13 + 0.05 * normal.y + 0.16 * max(dot(normal, to_eye), 0.0));
    let metallic = surface.finish.z;
    // Schlick's stand-in for a power, which software renderers find dear.
    let aligned = max(dot(normal, normalize(to_lamp + to_eye)), 0.0);
    let highlight = surface.finish.x * aligned / (surface.finish.y * (1.0 - aligned) + aligned);
    let lit = color * (room + lamp * facing * (0.72 - 0.36 * metallic))
        + lamp * facing * highlight * mix(vec3(1.0), color, metallic);
    return vec4(mix(lit, color, surface.finish.w) + surface.glow.rgb, 1.0);
#endif
}
