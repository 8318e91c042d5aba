//! Furniture, flowers and drawings in a `.glb`.

use glam::{Vec3, ivec3};
use isles_art::Piece;
use isles_catalog::{BlockId, Cell, Facing};
use isles_profile::drawing::{Colour, Dot, Drawing};

#[test]
fn a_glb_has_each_piece_of_furniture_where_it_stands_and_the_way_it_faces_with_one_mesh_for_a_kind() {
    let chair = |facing| Cell::of(BlockId::CHAIR).with_facing(facing);
    let cells = [(ivec3(0, 0, 0), chair(Facing::North)), (ivec3(3, 1, 1), chair(Facing::East))];
    let model = isles_builds::Model::new(ivec3(4, 2, 2), &mut cells.into_iter()).unwrap();
    let file = isles_builds::glb::write(&model, &isles_art::props_of(&model)).unwrap();
    let length = u32::from_le_bytes(file[12..16].try_into().unwrap()) as usize;
    let json: serde_json::Value = serde_json::from_slice(&file[20..][..length]).unwrap();
    assert_eq!((json["meshes"].as_array().unwrap().len(), &json["meshes"][0]["name"]), (1, &"chair".into()));
    let corners = json["meshes"][0]["primitives"][0]["attributes"]["COLOR_0"].as_u64().unwrap() as usize;
    assert_eq!(
        json["accessors"][corners]["count"],
        Piece::Prop(BlockId::CHAIR, Default::default()).model().vertices.len()
    );
    for (node, (at, cell)) in cells.into_iter().enumerate() {
        assert_eq!(json["nodes"][node]["name"], "chair");
        let part = |name: &str| serde_json::from_value::<Vec<f32>>(json["nodes"][node][name].clone()).unwrap();
        assert_eq!(Vec3::from_slice(&part("translation")), at.as_vec3() + Vec3::new(-1.5, 0.0, -0.5));
        let (front, (x, z)) = (glam::Quat::from_slice(&part("rotation")) * Vec3::Z, cell.facing().step());
        assert!(front.abs_diff_eq(ivec3(x, 0, z).as_vec3(), 1e-5));
    }
}

#[test]
fn every_plant_has_a_shape_and_a_flower_has_its_petals_over_its_stem() {
    let mesh_of = |block| {
        let model = isles_builds::Model::new(ivec3(1, 1, 1), &mut [(ivec3(0, 0, 0), Cell::of(block))].into_iter());
        isles_art::props_of(&model.unwrap()).meshes.remove(0)
    };
    for block in BlockId::all().filter(|block| block.def().shape == isles_catalog::Shape::Plant) {
        assert!(!mesh_of(block).indices.is_empty(), "{}", block.def().key);
    }
    let tulip = mesh_of(BlockId::TULIP);
    let [top, foot] = [tulip.corners.first(), tulip.corners.last()].map(Option::unwrap);
    assert!(top.position.y > 0.5 && top.colour[0] > top.colour[1], "red on top");
    assert!(foot.position.y < 0.1 && foot.colour[1] > foot.colour[0], "green below");
    for triangle in tulip.indices.chunks(3) {
        let [a, b, c] = [0, 1, 2].map(|corner| &tulip.corners[usize::from(triangle[corner])]);
        assert!((b.position - a.position).cross(c.position - a.position).dot(a.normal) > 0.0);
    }
}

#[test]
fn a_drawing_lies_on_its_board_the_right_way_round_and_on_nothing_else() {
    let mut drawing = Drawing::default();
    drawing.set(Dot(0, 0), Colour(2));
    let cells = [(ivec3(0, 0, 0), Cell::of(BlockId::DRAWING_BOARD)), (ivec3(1, 0, 0), Cell::of(BlockId::STONE))];
    let model = isles_builds::Model::new(ivec3(2, 1, 1), &mut cells.into_iter()).unwrap();
    let props = isles_art::props_of(&model.with_drawings(cells.map(|(at, _)| (at, drawing.to_text())).into()));
    let sheets: Vec<_> = props.copies.iter().filter(|(mesh, _)| props.meshes[*mesh].name == "drawing").collect();
    let [&(mesh, place)] = sheets[..] else { panic!("{} drawings", sheets.len()) };
    let red = props.meshes[mesh].corners.iter().filter(|corner| corner.colour == isles_art::drawings::CRAYONS[2].0);
    let red: Vec<_> = red.map(|corner| place.transform_point3(corner.position)).collect();
    let (x, z) = cells[0].1.facing().step();
    let right = Vec3::Y.cross(ivec3(x, 0, z).as_vec3());
    let is_top_left = |at: &Vec3| at.y > 0.9 && (at - Vec3::splat(0.5)).dot(right) < -0.38;
    assert!(red.len() == 4 && red.iter().all(is_top_left), "{red:?}");
}
