mod grid;
mod light;
mod mesh;
mod movement;
mod rays;
mod scenery;
