<?php
// Writes a widget's HTML. Every piece of an author's text passes through escaped().

namespace StripesAndSuspects;

defined( 'ABSPATH' ) || exit;

/** Holds a game's place until its script arrives. */
const PLACEHOLDER_STYLE = '{{placeholder}}';

/** `$text` is what the widget plays, and `$readable` what is shown where it cannot run. */
function render( string $tag, array $options, string $text, string $readable ): string {
	$fallback = readable( $tag, $readable );
	if ( is_feed() ) {
		return $fallback . link_to_post( $tag );
	}
	wp_enqueue_script( SCRIPT );
	$attributes = '';
	foreach ( $options as $name => $value ) {
		$attributes .= " $name=\"" . escaped( $value ) . '"';
	}
	if ( 'exact-cover-view' !== $tag ) {
		$attributes .= ' style="' . PLACEHOLDER_STYLE . '"';
	}
	$content = '' === $text ? '' : '<pre hidden>' . escaped( $text ) . '</pre>';
	return "<$tag$attributes>$content</$tag><noscript><style>$tag { display: none !important }</style>$fallback</noscript>";
}

/**
 * Unlike esc_html(), this keeps a typed "&amp;" as it was typed. A bracket is escaped too, or a
 * later filter would run the text as a shortcode.
 */
function escaped( string $text ): string {
	return str_replace( '[', '&#x5B;', htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ) );
}
