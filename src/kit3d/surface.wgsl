// Draws solids, lettering, and patches of light and shade, under one warm lamp and a little cold light from the window.

#import bevy_pbr::{mesh_functions::get_world_from_local, mesh_view_bindings::{lights, view}}
#ifdef SHADOWS
#import bevy_pbr::shadows::sample_directional_cascade
#endif

// `surface.rs` explains the fields.
struct Finish {
    color: vec3<f32>,
    opacity: f32,
    highlight: f32,
    sharpness: f32,
    metallic: f32,
    emission: f32,
    mottling: f32,
    brush_marks: f32,
    wear: f32,
    sheen: f32,
    grain_offset: vec2<f32>,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> finish: Finish;
@group(#{MATERIAL_BIND_GROUP}) @binding(1) var image: texture_2d<f32>;
@group(#{MATERIAL_BIND_GROUP}) @binding(2) var image_sampler: sampler;

struct Vertex {
    @builtin(instance_index) instance: u32,
    @location(0) position: vec3<f32>,
    @location(1) normal: vec3<f32>,
#ifdef VERTEX_UVS
    @location(2) uv: vec2<f32>,
#endif
#ifdef VERTEX_COLORS
    @location(5) color: vec4<f32>,
#endif
}

struct Fragment {
    @builtin(position) position: vec4<f32>,
#ifdef VERTEX_UVS
    @location(0) uv: vec2<f32>,
    // The last component is the strength of the lamp's pool of light.
    @location(1) normal: vec4<f32>,
#endif
#ifdef VERTEX_COLORS
    @location(2) color: vec3<f32>,
#else
    @location(2) to_eye: vec3<f32>,
    // How near an edge this is, how much light reaches it, and where it lies in the reflection across glass.
    @location(3) exposure: vec3<f32>,
#ifdef SHADOWS
    @location(4) world: vec3<f32>,
#endif
#endif
}

const POOL_CENTRE = vec3(-1.2, 2.3, 0.8);
const WINDOW_LIGHT = vec3(0.035, 0.05, 0.085);
const BARE_METAL = vec3(0.27, 0.27, 0.26);
const GRAIN_PER_UNIT = 1.6;
// The atlas is this many texels square, and its values span this many texels of distance.
const ATLAS_SIDE = 2048.0;
const FIELD_RANGE = 18.0;

// No part that is lit is stretched much, so a normal can be turned like any direction.
@vertex
fn vertex(in: Vertex) -> Fragment {
    let world_from_local = get_world_from_local(in.instance);
    let world = world_from_local * vec4(in.position, 1.0);
    var out: Fragment;
    out.position = view.clip_from_world * world;
#ifdef VERTEX_UVS
    let pool = clamp(1.2 - 0.11 * distance(world.xyz, POOL_CENTRE), 0.7, 1.1);
    out.normal = vec4(normalize((world_from_local * vec4(in.normal, 0.0)).xyz), pool);
    out.uv = in.uv;
#endif
#ifdef VERTEX_COLORS
    out.color = in.color.rgb;
#else
    // Subtracting the height unfolds the sides of a block, so that they have grain too.
    out.uv = (in.position.xy - in.normal.xy * in.position.z) * GRAIN_PER_UNIT + finish.grain_offset;
    out.to_eye = normalize(view.world_position - world.xyz);
    let turn = dot(normalize(world_from_local[0].xyz), out.to_eye);
    out.exposure = vec3(in.uv, 0.7 * in.position.y - in.position.x - 0.08 + 0.5 * turn);
#ifdef SHADOWS
    out.world = world.xyz;
#endif
#endif
    return out;
}

@fragment
fn fragment(in: Fragment) -> @location(0) vec4<f32> {
#ifndef VERTEX_UVS
    // With an opacity of 0, the light of a haze is added to the picture.
    return vec4(finish.color, finish.opacity) * in.color.r;
#else
    let lamp = lights.directional_lights[0].color.rgb * in.normal.w;
    let to_lamp = lights.directional_lights[0].direction_to_light;
    var facing = max(dot(in.normal.xyz, to_lamp), 0.0);
    let texel = textureSample(image, image_sampler, in.uv);
#ifdef VERTEX_COLORS
    let color = finish.color * in.color;
    let texels_per_pixel = ATLAS_SIDE * sqrt(0.5 * (dot(dpdx(in.uv), dpdx(in.uv)) + dot(dpdy(in.uv), dpdy(in.uv))));
    var coverage = saturate(0.5 + (texel.r - 0.5) * FIELD_RANGE / min(texels_per_pixel, FIELD_RANGE - 1.0));
    // Blending is linear, which would make dark letters look thin and light ones fat.
    coverage *= mix(2.0 - coverage, 0.5 + 0.5 * coverage, saturate(2.0 * max(color.r, color.g)));
    let printed = color * (WINDOW_LIGHT + lamp * (0.3 + 0.8 * facing));
    let nearness = saturate(2.0 * texel.r);
    let glow = color * color * (0.13 * finish.emission * nearness * nearness * nearness);
    return vec4(mix(glow, mix(printed, color, finish.emission), coverage), coverage);
#else
#ifdef SHADOWS
    // There is only one cascade. The function that blends two would cost a software renderer twice as much.
    facing *= sample_directional_cascade(0u, 0u, vec4(in.world, 1.0), in.normal.xyz, in.position.xy);
#endif
    let normal = normalize(in.normal.xyz);
    let head_on = max(dot(normal, in.to_eye), 0.0);
    let grain = 1.0 + (texel.r - 0.5) * finish.mottling + (texel.g - 0.5) * finish.brush_marks;
    let bare = finish.wear * (saturate((texel.b + 0.33 * in.exposure.x - 1.02) * 25.0) + 0.2 * texel.a);
    let color = mix(finish.color * grain * in.exposure.y, BARE_METAL, bare);

    // Schlick's stand-in for a power, which software renderers find dear.
    let aligned = max(dot(normal, normalize(to_lamp + in.to_eye)), 0.0);
    let highlight = finish.highlight * aligned / (finish.sharpness * (1.0 - aligned) + aligned);
    let bounced = WINDOW_LIGHT * (1.0 + 1.5 * max(normal.x, 0.0)) + lamp * (0.13 + 0.07 * normal.y + 0.17 * head_on);
    let lit = color * (bounced + lamp * facing * (0.8 - 0.5 * finish.metallic));
    let shining = color * (0.35 + 0.65 * head_on * head_on);
    let sheen = finish.sheen * saturate(in.exposure.z * 150.0) * saturate(1.0 - 2.0 * in.exposure.z);
    let reflected = lamp * (facing * highlight * mix(vec3(1.0), color, finish.metallic) + sheen);
    // Clear plastic shows most where it curves away.
    let opacity = saturate(finish.opacity + 0.8 * (1.0 - head_on) * (1.0 - head_on));
    return vec4(mix(lit, shining, finish.emission) * opacity + reflected, opacity);
#endif
#endif
}
