// @title    RetroArch preset
// @summary  Any .slangp or .glslp shader preset, from files of your own.
// @also     libretro, slang, shader pack, emulator, CRT Royale
// @category screen
// @about    A preset is a list of whole shaders, each drawing into a picture that the next can read.
//           It gets the cells as an emulator's frame, and draws at the size of the output. Its own
//           parameters become controls.
//
//           Drop a preset with its files, a folder, or a ZIP of a whole shader pack. The files stay
//           on this device: a link names them by their content, and does not hold them.
//
// @param file preset none none
//        A .slangp or .glslp file, with all the files that it names.
//
// @screen 4
// @role preset file usual
