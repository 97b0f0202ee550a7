<?php
// Writes a widget's HTML. Every piece of an author's text passes through escaped().

namespace StripesAndSuspects;

defined( 'ABSPATH' ) || exit;

/** Holds a game's place until its script arrives. */
const PLACEHOLDER_STYLE = '{{placeholder}}';

/** Keeps the readable copy within that place. */
const READABLE_STYLE = '{{readable}}';

/** `$text` is what the widget plays, and `$readable` what is shown where it cannot run. */
function render( string $tag, array $options, string $text, string $readable ): string {
	$fallback = readable( $tag, $readable );
	if ( is_feed() ) {
		return $fallback . link_to_post( $tag );
	}
	enqueue_scripts( 'zebra-puzzle' === $tag && is_checked( $text ), $options['lang'] ?? get_locale() );
	if ( 'exact-cover-view' === $tag ) {
		return "<$tag" . attributes( $options ) . '>' . element( 'pre', $text ) . "</$tag>";
	}
	$is_named = ! empty( $options['seed'] ) || ! empty( $options['chapter'] );
	if ( is_checked( $text ) || ( '' !== $text && ! $is_named ) ) {
		// The English reader takes HTML, and an author's "<" is only a sign.
		$is_english        = 'zebra-puzzle' === $tag && ! preg_match( '~^\s*\{~', $text );
		$options['puzzle'] = $is_english ? htmlspecialchars( $text, ENT_NOQUOTES | ENT_SUBSTITUTE, 'UTF-8' ) : $text;
	}
	$opening = "<$tag" . attributes( $options ) . ' style="' . PLACEHOLDER_STYLE . '">';
	if ( '' === $fallback ) {
		return "$opening</$tag><noscript><style>{$tag}:empty { display: none !important }</style></noscript>";
	}
	return $opening . '<div style="' . READABLE_STYLE . "\">$fallback</div></$tag>";
}

/** A line break is written as an entity, which no minifier or paragraph filter touches. */
function attributes( array $options ): string {
	$html = '';
	foreach ( $options as $name => $value ) {
		$html .= " $name=\"" . str_replace( "\n", '&#10;', escaped( $value ) ) . '"';
	}
	return $html;
}

/**
 * Unlike esc_html(), this keeps a typed "&amp;" as it was typed. A bracket is escaped too, or a
 * later filter would run the text as a shortcode.
 */
function escaped( string $text ): string {
	return str_replace( '[', '&#x5B;', htmlspecialchars( $text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8' ) );
}
