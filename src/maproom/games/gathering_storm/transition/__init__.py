"""The hand-over to A World at War: a start sheet, and a worksheet that carries it on."""
