use isles_terrain::*;
fn main() {
    for (i, k) in Kind::ALL.into_iter().enumerate() {
        for (j, (s, seed)) in [(Size::Cozy, 1), (Size::Cozy, 7), (Size::Huge, 3)].into_iter().enumerate() {
            let g = generate(k, s, seed).grid;
            std::fs::write(format!("/tmp/skyshots/k{j}{i}.png"), isles_art::island_image(&g).to_png()).unwrap();
        }
    }
}
