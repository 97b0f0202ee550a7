<?php
// A puzzle for feeds, and for visitors without scripts.

namespace StripesAndSuspects;

defined( 'ABSPATH' ) || exit;

/** What an author calls the answer. These patterns follow the game's own, in public-text.ts. */
const ANSWER_NAME = '[\h#*_>=•-]*(?:(?:show|see|reveal) )?(?:(?:the|die|la|a) )?(?:answer[ -]key|answers?|solutions?|solu[cç](?:i[oó]n|[aã]o)|l[oö]sung)';

/** The words that open an answer, at the start of a line or a sentence, and all that follows them. */
const ANSWER = '~(?:^|(?<=[.?!] ))' . ANSWER_NAME . '(?: \([^()\n]*\)| is| (?:to|for) [^:.\n]*(?=:))?[\h#*_=!.]*(?:[:–—]|- |$).*~imsu';

/** "(Answer: Ada)" or "(means: …)" within a line. One that is never closed ends with its line. */
const ASIDE = '~\h*[(\[](?:[\h*_]*means|' . ANSWER_NAME . ')(?: is\b|[\h*_]*[:=–—])(?:((?:[^()\[\]]++|[(\[](?1)[)\]])*+)[)\]]|.*)~iu';

function readable( string $tag, string $text ): string {
	$data = is_checked( $text ) ? checked_puzzle( $text ) : json_decode( $text, true );
	if ( is_array( $data ) ) {
		return readable_data( $data );
	}
	if ( 'zebra-puzzle' !== $tag ) {
		return element( 'pre', $text );
	}
	// JSON with a fault in it may hold an answer too.
	return preg_match( '~^\s*\{~', $text ) ? '' : wpautop( escaped( without_answer( $text ) ) );
}

function is_checked( string $text ): bool {
	return 1 === preg_match( '~^zebra\d+\.ey~', $text );
}

function checked_puzzle( string $text ): array {
	$json = base64_decode( strtr( explode( '.', $text )[1], '-_', '+/' ) );
	return entries( json_decode( $json, true ), 'puzzle' );
}

/** A written puzzle without what no player may see: its answer, the author's notes and the meanings. */
function without_answer( string $text ): string {
	return (string) preg_replace( array( ASIDE, ANSWER ), '', str_replace( "\r", '', $text ) );
}

/** A zebra puzzle whole, or the title of a Vitral level. The data is the author's, and may have any shape. */
function readable_data( array $data ): string {
	$lists = array();
	foreach ( entries( $data, 'categories' ) as $category ) {
		$values  = array_filter( entries( $category, 'values' ), 'is_scalar' );
		$lists[] = text_in( $category, 'name' ) . ': ' . implode( ', ', $values );
	}
	$listed = array_filter( entries( $data, 'clues' ), fn( $clue ) => empty( $clue['fromStory'] ) );
	$clues  = array_map( fn( $clue ) => text_in( $clue, 'text' ), $listed );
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
