//! What the mesh shows. `scripts/check` has Khronos's validator check the file's form.

use glam::{Vec3, vec3};
use isles_builds::glb::{self, Props};
use isles_builds::{Model, Unfit};
use isles_catalog::{BlockId as B, Cell};
use serde_json::Value;

use crate::{model_of, places, solid, tripod};

/// Each primitive's material, and its triangles, which must face the way of their normals.
fn primitives(model: &Model) -> Vec<(Value, Vec<[Vec3; 3]>)> {
    let file = glb::write(model, &Props::default()).unwrap();
    let length = u32::from_le_bytes(file[12..16].try_into().unwrap()) as usize;
    let (json, buffer): (Value, _) = (serde_json::from_slice(&file[20..][..length]).unwrap(), &file[28 + length..]);
    let number = |value: &Value| value.as_u64().unwrap() as usize;
    let words = |accessor: &Value| {
        let view = &json["bufferViews"][number(&json["accessors"][number(accessor)]["bufferView"])];
        buffer[number(&view["byteOffset"])..][..number(&view["byteLength"])].as_chunks::<4>().0.as_chunks::<3>().0
    };
    let primitive = |primitive: &Value| {
        let vector = |name, index| {
            Vec3::from(
                words(&primitive["attributes"][name])[u32::from_le_bytes(index) as usize].map(f32::from_le_bytes),
            )
        };
        let triangles = words(&primitive["indices"]).iter().map(|indices| {
            let [a, b, c] = indices.map(|index| vector("POSITION", index));
            assert!((b - a).cross(c - a).normalize().abs_diff_eq(vector("NORMAL", indices[0]), 1e-4));
            [a, b, c]
        });
        (json["materials"][number(&primitive["material"])].clone(), triangles.collect())
    };
    json["meshes"][0]["primitives"].as_array().unwrap().iter().map(primitive).collect()
}

/// It is right only for a closed surface that faces outwards.
fn volume(triangles: &[[Vec3; 3]]) -> f32 {
    triangles.iter().map(|[a, b, c]| a.dot(b.cross(*c))).sum::<f32>() / 6.0
}

#[test]
fn each_block_is_where_the_model_has_it_in_its_own_colour() {
    let found = primitives(&tripod());
    let lowest = |name: &str| {
        let (_, triangles) = found.iter().find(|(material, _)| material["name"] == name).unwrap();
        triangles.iter().flatten().fold(Vec3::MAX, |low, &at| low.min(at))
    };
    let corners = [vec3(-1.0, 0.0, -2.0), vec3(0.0, 0.0, -2.0), vec3(-1.0, 2.0, -2.0), vec3(-1.0, 0.0, 1.0)];
    assert_eq!(["brick_white", "brick_red", "brick_green", "brick_blue"].map(lowest), corners);
    let red = found[0].0["pbrMetallicRoughness"]["baseColorFactor"][0].as_f64().unwrap();
    assert!((red - 0.807).abs() < 0.001, "glTF's colours are linear");
    assert_eq!(volume(&found.into_iter().flat_map(|(_, triangles)| triangles).collect::<Vec<_>>()), 4.0);
}

#[test]
fn a_solid_box_is_six_faces_and_a_ragged_one_is_still_closed() {
    assert_eq!(primitives(&solid([5, 6, 7]))[0].1.len(), 12);
    let mut cells = places([6; 3]).filter(|at| (at.x * 7 + at.y * at.z) % 5 != 0).map(|at| (at, Cell::of(B::STONE)));
    let ragged = Model::new([6; 3].into(), &mut cells).unwrap();
    assert_eq!(volume(&primitives(&ragged)[0].1), ragged.cells().len() as f32);
}

#[test]
fn what_is_behind_glass_or_under_a_flower_shows() {
    let found =
        primitives(&model_of([2, 2, 1], &[([0, 0, 0], B::GRASS), ([1, 0, 0], B::GLASS), ([0, 1, 0], B::TULIP)]));
    let shown: Vec<_> =
        found.iter().map(|(material, it)| (material["alphaMode"].as_str().unwrap(), it.len())).collect();
    assert_eq!(shown, [("OPAQUE", 12), ("BLEND", 10)]);
}

#[test]
fn a_model_of_too_many_faces_is_refused() {
    let mut apart = places([44; 3]).map(|at| (at * 2, Cell::of(B::STONE)));
    assert_eq!(
        glb::write(&Model::new([88; 3].into(), &mut apart).unwrap(), &Props::default()),
        Err(Unfit::TooManyFaces)
    );
    let crowd = Props { copies: vec![Default::default(); Props::MOST_COPIES + 1], ..Props::default() };
    assert_eq!(glb::write(&tripod(), &crowd), Err(Unfit::TooManyFaces));
}
