<?php
/**
 * Plugin Name: Stripes & Suspects
 * Description: Blocks and shortcodes for zebra logic puzzles, the dice puzzle Vitral, and a view of Algorithm X.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Text Domain: stripes-and-suspects
 */

namespace StripesAndSuspects;

defined( 'ABSPATH' ) || exit;

/** Each has a block and a shortcode of that name. Its block.json lists the attributes that it takes. */
const TAGS = array( 'zebra-puzzle', 'vitral-puzzle', 'exact-cover-view' );

/** The handle of auto.js, which fetches the code of each widget on the page. */
const SCRIPT = 'stripes-and-suspects';

/** The handle of zebra-player.js, which plays checked puzzles only. It needs no CORS header from a CDN. */
const PLAYER = 'stripes-and-suspects-player';

/** Changes with the scripts, so that an update is not hidden by a cache. */
const BUILD = '{{build}}';

require __DIR__ . '/includes/authoring.php';
require __DIR__ . '/includes/readable.php';
require __DIR__ . '/includes/widget.php';

add_action( 'init', __NAMESPACE__ . '\register' );
add_filter( 'script_loader_tag', __NAMESPACE__ . '\script_tag', 10, 2 );
add_filter( 'the_content', __NAMESPACE__ . '\escape_signs_in_shortcodes', 7 );
add_filter( 'no_texturize_shortcodes', fn( $tags ) => array_merge( $tags, TAGS ) );

function register(): void {
	wp_register_script( SCRIPT, module_url(), array(), null, true );

	$editor = SCRIPT . '-editor';
	$needs  = array( 'wp-block-editor', 'wp-blocks', 'wp-components', 'wp-data', 'wp-element', 'wp-i18n', 'wp-notices' );
	wp_register_script( $editor, plugins_url( 'editor.js', __FILE__ ), $needs, BUILD, true );
	wp_localize_script( $editor, 'stripesAndSuspects', array( 'scriptUrl' => module_url() ) );
	wp_set_script_translations( $editor, 'stripes-and-suspects' );
	wp_register_style( $editor, plugins_url( 'editor.css', __FILE__ ), array(), BUILD );

	foreach ( TAGS as $tag ) {
		$render = fn( $attributes ) => render_block_of( $tag, $attributes );
		register_block_type( __DIR__ . "/blocks/$tag", array( 'render_callback' => $render ) );
		add_shortcode( $tag, __NAMESPACE__ . '\render_shortcode' );
	}
}

/** Unfiltered, so that no plugin moves it to an asset host: a module from there needs a CORS header. */
function module_url(): string {
	return set_url_scheme( WP_PLUGIN_URL . '/' . dirname( plugin_basename( __FILE__ ) ) . '/scripts/auto.js?ver=' . BUILD );
}

function enqueue_scripts( bool $is_checked, string $lang ): void {
	if ( ! $is_checked ) {
		wp_enqueue_script( SCRIPT );
		return;
	}
	if ( preg_match( '~^(de|es|pt)(?![a-z])~', strtolower( $lang ), $base ) ) {
		wp_enqueue_script( PLAYER . "-$base[1]", plugins_url( "scripts/lang-$base[1].js", __FILE__ ), array(), BUILD, true );
	}
	wp_enqueue_script( PLAYER, plugins_url( 'scripts/zebra-player.js', __FILE__ ), array(), BUILD, true );
}

/** Where a page needs auto.js, that plays everything. The player would take the tag from it. */
function script_tag( string $tag, string $handle ): string {
	if ( 0 === strpos( $handle, PLAYER ) && wp_script_is( SCRIPT ) ) {
		return '';
	}
	// These ask the common minifiers to leave the script beside its chunks.
	$in_place = array( 'data-no-minify' => '1', 'data-no-optimize' => '1', 'data-noptimize' => '1' );
	return SCRIPT === $handle ? wp_get_script_tag( array( 'type' => 'module', 'src' => module_url() ) + $in_place ) : $tag;
}
