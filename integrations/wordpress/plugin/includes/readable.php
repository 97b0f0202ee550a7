<?php
// A puzzle for feeds, and for visitors without scripts.

namespace StripesAndSuspects;

defined( 'ABSPATH' ) || exit;

function readable( string $tag, string $text ): string {
	$data = json_decode( $text, true );
	if ( is_array( $data ) ) {
		return readable_data( $data );
	}
	if ( '' === $text ) {
		return '';
	}
	return 'zebra-puzzle' === $tag ? wpautop( escaped( $text ) ) : element( 'pre', $text );
}

/** A zebra puzzle whole, or the title of a Vitral level. The data is the author's, and may have any shape. */
function readable_data( array $data ): string {
	$lists = array();
	foreach ( entries( $data, 'categories' ) as $category ) {
		$values  = array_filter( entries( $category, 'values' ), 'is_scalar' );
		$lists[] = text_in( $category, 'name' ) . ': ' . implode( ', ', $values );
	}
	$clues = array_map( fn( $clue ) => text_in( $clue, 'text' ), entries( $data, 'clues' ) );
	return element( 'h3', text_in( $data, 'title' ) )
		. wpautop( escaped( text_in( $data, 'story' ) ) )
		. list_of( 'ul', $lists )
		. list_of( 'ol', $clues )
		. element( 'p', text_in( $data, 'question' ) );
}

function link_to_post( string $tag ): string {
	$labels = array(
		'zebra-puzzle'     => __( 'Play this logic puzzle on the site', 'stripes-and-suspects' ),
		'vitral-puzzle'    => __( 'Play this Vitral window on the site', 'stripes-and-suspects' ),
		'exact-cover-view' => __( 'Watch Algorithm X on the site', 'stripes-and-suspects' ),
	);
	return sprintf( '<p><a href="%s">%s</a></p>', esc_url( get_permalink() ), escaped( $labels[ $tag ] ) );
}

function entries( $data, string $key ): array {
	return is_array( $data[ $key ] ?? null ) ? $data[ $key ] : array();
}

function text_in( $data, string $key ): string {
	return is_string( $data[ $key ] ?? null ) ? $data[ $key ] : '';
}

function element( string $tag, string $text ): string {
	return '' === $text ? '' : "<$tag>" . escaped( $text ) . "</$tag>";
}

function list_of( string $tag, array $texts ): string {
	$items = implode( array_map( fn( $text ) => element( 'li', $text ), $texts ) );
	return $items ? "<$tag>$items</$tag>" : '';
}
