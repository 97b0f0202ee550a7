<?php
// Turns what an author wrote, a block or a shortcode, into a widget's options and plain text.

namespace StripesAndSuspects;

defined( 'ABSPATH' ) || exit;

/** WordPress filters an Author's block attributes as HTML, so the editor stores these signs in code. */
const STORED_SIGNS = array( '%25' => '%', '%26' => '&', '%3C' => '<', '%3E' => '>', '%5B' => '[', '%5C' => '\\' );

/** The attributes of a block that are not attributes of its element. */
const BLOCK_ONLY = array( 'source', 'text', 'puzzle', 'align', 'className', 'lock', 'metadata' );

function render_block_of( string $tag, array $stored ): string {
	$attributes = array_map( fn( $value ) => strtr( $value, STORED_SIGNS ), array_filter( $stored, 'is_string' ) );
	$source     = $attributes['source'] ?? 'written';
	$puzzle     = $attributes['puzzle'] ?? '';
	if ( 'daily' === $source ) {
		$attributes['seed'] = 'daily';
	}
	// A written puzzle that plays is stored checked too, or by an earlier release as JSON.
	$text    = 'written' === $source ? ( $puzzle ?: $attributes['text'] ?? '' ) : '';
	$in_feed = 'generated' === $source ? $puzzle : $text;
	$html    = render( $tag, options_for( $tag, $attributes ), $text, $in_feed );
	return '<div ' . get_block_wrapper_attributes() . ">$html</div>";
}

/** WordPress gives an empty string for a shortcode without attributes. */
function render_shortcode( $attributes, ?string $content, string $tag ): string {
	$options = array_map( __NAMESPACE__ . '\decoded', options_for( $tag, $attributes ?: array() ) );
	// WordPress gives a shortcode that is not closed all the post up to the end of a later one.
	$is_open = preg_match( "~\[{$tag}[\s\]]~", $content ?? '' );
	$text    = $is_open ? '' : text_of( $content ?? '' );
	$rest    = $is_open ? do_shortcode( "{$content}[/$tag]" ) : '';
	return '<div>' . render( $tag, $options, $text, $text ) . "</div>$rest";
}

/** WordPress takes a bare "<" for the start of a tag, and would miss the shortcode's end after it. */
function escape_signs_in_shortcodes( $post ) {
	$pattern = '~' . get_shortcode_regex( TAGS ) . '~';
	return preg_replace_callback( $pattern, fn( $found ) => with_signs_escaped( $found[0] ), (string) $post ) ?? $post;
}

function with_signs_escaped( string $html ): string {
	return preg_replace( '~<(?!/?[a-z][a-z\d-]*(?:\s[^<>]*)?/?>|!--)~i', '&lt;', $html );
}

/** Keeps only the attributes that the block declares, so that `onclick` or `src` never gets through. */
function options_for( string $tag, array $attributes ): array {
	$block = \WP_Block_Type_Registry::get_instance()->get_registered( "stripes-and-suspects/$tag" );
	$known = array_diff_key( $block->attributes, array_flip( BLOCK_ONLY ) );
	return array_intersect_key( $attributes, $known );
}

/** The lines of a shortcode's content, without the paragraphs, breaks and lists that editors add. Cells are parted by tabs. */
function text_of( string $html ): string {
	$breaks = array(
		'~(<(?:table|/?thead|/?tbody|tr)\b[^>]*>)\s+~i' => '$1',
		'~</t[dh]>\s*(?=<t[dh]\b)~i'                    => "\t",
		'~<br\s*/?>\n?|</li>\s*|\s*</tr>\s*~i'          => "\n",
		'~</(p|h\d|ul|ol|pre|div|table)>\s*~i'          => "\n\n",
	);
	$lines  = preg_replace( array_keys( $breaks ), $breaks, with_signs_escaped( $html ) );
	// A matrix's first line may start with a tab.
	return rtrim( ltrim( decoded( strip_tags( $lines ) ), "\r\n" ) );
}

function decoded( string $html ): string {
	return html_entity_decode( $html, ENT_QUOTES | ENT_HTML5, 'UTF-8' );
}
