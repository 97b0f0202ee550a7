// The standalone script with every element in it.
import './index.js';
