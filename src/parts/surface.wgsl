// One lamp that throws a pool of light on the table, some light from the room, and a highlight.

#import bevy_pbr::{forward_io::VertexOutput, mesh_view_bindings::{lights, view}, shadows::fetch_directional_shadow}

struct Surface {
    color: vec4<f32>,
    glow: vec4<f32>,
    // How strong the highlight is, how sharp, how metallic the surface is, and how much it shines by itself.
    finish: vec4<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> surface: Surface;

const POOL_CENTRE = vec3(0.0, 1.0, 0.8);

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let color = surface.color.rgb;
#ifdef VERTEX_COLORS
    // Only hazes have these. With no alpha, their light is added to the picture.
    return vec4(color * in.color.a, 0.0);
#else
    let normal = normalize(in.world_normal);
    let to_eye = normalize(view.world_position - in.world_position.xyz);
    let to_lamp = lights.directional_lights[0].direction_to_light;
    var lamp = lights.directional_lights[0].color.rgb;
    let room = vec3(0.05, 0.06, 0.08) + lamp * (0.13 + 0.05 * normal.y + 0.16 * max(dot(normal, to_eye), 0.0));
#ifdef SHADOWS
    let depth = (view.view_from_world * in.world_position).z;
    lamp *= fetch_directional_shadow(0u, in.world_position, normal, depth, in.position.xy);
#endif

    let metallic = surface.finish.z;
    let facing = max(dot(normal, to_lamp), 0.0);
    // Schlick's stand-in for a power, which software renderers find dear.
    let aligned = max(dot(normal, normalize(to_lamp + to_eye)), 0.0);
    let highlight = surface.finish.x * aligned / (surface.finish.y * (1.0 - aligned) + aligned);
    let shaded = color * (room + lamp * facing * (0.72 - 0.36 * metallic))
        + lamp * facing * highlight * mix(vec3(1.0), color, metallic);

    let from_pool = in.world_position.xyz - POOL_CENTRE;
    let far = dot(from_pool, from_pool) / 30.0;
    let lit = shaded / (1.0 + far * far);
    return vec4(mix(lit, color, surface.finish.w) + surface.glow.rgb, 1.0);
#endif
}
